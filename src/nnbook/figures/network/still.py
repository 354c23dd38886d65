from matplotlib.axes import Axes

import nn

from ...kit.drawing import stills
from ...kit.figure import Figure


def draw(axes: Axes, figure: Figure) -> str:
    x = [figure.state[key] for key in figure.given["inputs"]]
    values = [*x, *(h for numbers in nn.forward(figure.net, x) for h in numbers.h[:, 0])]
    return stills.diagram(axes, figure.net, values)
