"""How much each feature of a guess counts. `scripts/fit_guesses.py` finds these."""

from solvecade.mines.engine.layout import Feature

WEIGHTS = {
    Feature.STUCK: (0.00542, 0.00566, 0.00726, 0.01),
    Feature.STALL: (-0.02714, -0.01876, -0.00384, 0.00263),
    Feature.RISK: (0.30023, 0.19772, 0.13019, 0.11698),
    Feature.STALL_RISK: (-1.18898, -1.10448, -0.87103, -0.84521),
    Feature.STALL_GAP: (-0.27295, -0.41019, -0.33651, -0.28642),
    Feature.VARIANCE: (-0.05763, -0.05755, -0.05633, -0.0591),
    Feature.SQUARED_VARIANCE: (0.10186, 0.10629, 0.11206, 0.09374),
    Feature.VARIANCE_BY_SAFE_CELLS: (0.00294, 0.00144, 0.00217, 0.00215),
    Feature.COMPONENTS: (0.00212, -0.00376, -0.00391, -0.00454),
    Feature.SEALED_RISK: (0.11233, 0.0426, 0.01085, -0.08248),
    Feature.FRONTIER: (0.00341, 0.00343, 0.00328, 0.00272),
    Feature.INTERIOR: (-0.00568, -0.0058, -0.00497, -0.00453),
    Feature.INTERIOR_MINES: (0.00896, 0.00827, 0.00438, 0.00171),
    Feature.GUESSES: (0.02277, 0.01958, 0.02028, 0.01793),
    Feature.LOG_SAFETY: (-0.0771, -0.14348, -0.21109, -0.28517),
    Feature.LOG_RELIEF: (0.63308, 0.72906, 0.71146, 0.6779),
    Feature.NEIGHBOURS: (-0.00212, -0.00162, -0.00172, -0.00215),
    Feature.INTERIOR_NEIGHBOURS: (0.00092, 0.001, 0.00082, 1e-05),
    Feature.ON_THE_EDGE: (0.00074, -0.00091, -0.00123, -0.00391),
    Feature.IN_A_CORNER: (0.00106, 0.00036, -0.00196, -0.0053),
}
"""At each of `layout.STAGES`."""
