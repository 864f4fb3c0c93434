"""export.py FILE.tope: saves the energy of a weight on a spring, with its gradient."""

import sys
from typing import Any

import jax.numpy as jnp
import numpy as np
import tope


def energy(position: Any, spring: dict[str, Any], weight: Any) -> Any:
    """The spring hangs from the origin, and the second axis points up."""
    stretch = jnp.linalg.norm(position) - spring["length"]
    return 0.5 * spring["stiffness"] * stretch**2 + weight * position[1]


if len(sys.argv) != 2:
    sys.exit(__doc__)
examples = np.ones(2, np.float32), {"stiffness": 1.0, "length": 1.0}, 1.0
module = tope.grad(energy, examples, wrt=0)
module.save(sys.argv[1])
