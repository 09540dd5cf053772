"""For those who write the course: shared by the tests, the benchmarks and `make notebooks`."""
