"""The book's four stages, for a reader who has skipped some. A test compares them with the page."""

SPARES = (
    """
def start(sizes, seed):
    random = np.random.default_rng(seed)
    net = []
    for inputs, outputs in zip(sizes, sizes[1:]):
        W = random.normal(0, np.sqrt(2 / inputs), (outputs, inputs))
        net.append((W, np.zeros(outputs)))
    return net
""",
    """
def forward(net, x):
    values = [x]
    for i, (W, b) in enumerate(net):
        z = W @ values[-1] + b
        values.append(z if i == len(net) - 1 else np.maximum(z, 0))
    return values
""",
    """
def backward(net, x, target):
    values = forward(net, x)
    gradient = []
    d = 2 * (values[-1] - target)
    for i in reversed(range(len(net))):
        W, b = net[i]
        gradient.insert(0, (np.outer(d, values[i]), d))
        d = (W.T @ d) * (values[i] > 0)
    return gradient
""",
    """
def train(net, xs, targets, rate, steps):
    history = [net]
    share = rate / len(xs)
    for _ in range(steps):
        gradients = [backward(net, x, t) for x, t in zip(xs, targets)]
        for gradient in gradients:
            net = [(W - share * d_W, b - share * d_b)
                   for (W, b), (d_W, d_b) in zip(net, gradient)]
        history.append(net)
    return history
""",
)
