"""Real data for regression, read offline from an installed package."""

import json
from dataclasses import dataclass

import numpy as np

from .._checks import Floats

LITRES_PER_GALLON, KM_PER_MILE = 3.785411784, 1.609344
TONNES_PER_POUND, LITRES_PER_CUBIC_INCH = 0.00045359237, 0.016387064


@dataclass(frozen=True, eq=False)
class Cars:
    """One element per car, oldest model year first.

    `fuel` is in litres per 100 km, `weight` in tonnes, `displacement` in litres, and
    `acceleration` in seconds from 0 to 60 miles an hour.
    """

    fuel: Floats
    weight: Floats
    cylinders: Floats
    displacement: Floats
    horsepower: Floats
    acceleration: Floats
    year: Floats


def car_fuel() -> Cars:
    """Cars of 1970 to 1982, without the 14 that lack a value.

    The data are David Donoho and Ernesto Ramos's (*PRIMDATA*, 1982), made public by StatLib and
    shipped in `vega_datasets`. That copy gives the cars of 1981 the year 1982.

    >>> cars = car_fuel()
    >>> print(len(cars.fuel), cars.fuel[0].round(1))    # the first does 18 miles to the gallon
    392 13.1
    """
    from vega_datasets import local_data  # here, because it loads pandas

    cars = [car for car in json.loads(local_data.cars.raw()) if None not in car.values()]

    def column(name: str) -> Floats:
        return np.array([car[name] for car in cars], dtype=float)

    return Cars(
        fuel=100 * LITRES_PER_GALLON / (KM_PER_MILE * column("Miles_per_Gallon")),
        weight=TONNES_PER_POUND * column("Weight_in_lbs"),
        cylinders=column("Cylinders"),
        displacement=LITRES_PER_CUBIC_INCH * column("Displacement"),
        horsepower=column("Horsepower"),
        acceleration=column("Acceleration"),
        year=np.array([car["Year"][:4] for car in cars], dtype=float),
    )
