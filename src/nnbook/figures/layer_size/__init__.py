from ...chapter import GPT2_SIZES
from ...kit.controls import ladder, menu
from ...kit.figure import Figure, live
from ...kit.format import fixed

MODELS = {"taxi": 1, "GPT-2 small": GPT2_SIZES[0], "LLaMA": 4096}
LENGTHS = sorted({2**n for n in range(17)} | {3 * 2**n for n in range(15)})


@live
def layer_size() -> Figure:
    """The weights, biases, memory and multiplications of a layer from length d to length d."""
    return Figure(
        title="The size of a layer",
        controls={
            "d": ladder("length d", 4096, {fixed(d): d for d in LENGTHS}),
            "bytes": menu("number size", 2, {"2 bytes (half precision)": 2, "4 bytes (single)": 4}),
        },
        given={"models": MODELS},
    )
