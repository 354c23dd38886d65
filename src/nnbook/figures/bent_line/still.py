from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure
from ...kit.format import fixed, listed


def draw(axes: Axes, figure: Figure) -> str:
    km, fare = figure.given["km"], figure.given["fare"]
    y, line = nn.predict(figure.net, km), nn.predict(nn.best_line(km, fare), km)
    stills.fares(axes, figure.net, km, fare)
    return (
        f"The network asks {listed(y)} dollars for the rides. Its loss is "
        f"{fixed(nn.mse(y, fare))}; the best line's is {fixed(nn.mse(line, fare))}."
    )
