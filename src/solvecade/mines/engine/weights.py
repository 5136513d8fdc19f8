"""How much each feature of a guess counts. `python -m scripts.fit_guesses` finds these."""

from solvecade.mines.engine.layout import Feature

WEIGHTS = {
    Feature.STUCK: (0.00247, -0.00037, 0.00204, 0.00208),
    Feature.STALL: (-0.01913, -0.01565, -0.0012, 0.00334),
    Feature.RISK: (0.24465, 0.17462, 0.11963, 0.14426),
    Feature.STALL_RISK: (-1.12296, -1.06789, -0.84238, -0.74256),
    Feature.STALL_GAP: (-0.23213, -0.3881, -0.19599, -0.21204),
    Feature.VARIANCE: (-0.05087, -0.05166, -0.05142, -0.05369),
    Feature.SQUARED_VARIANCE: (0.08425, 0.08712, 0.09123, 0.07677),
    Feature.VARIANCE_BY_SAFE_CELLS: (0.00395, 0.00173, 0.00282, 0.00403),
    Feature.COMPONENTS: (0.00155, -0.00437, -0.00441, -0.00382),
    Feature.SEALED_RISK: (0.08533, 0.03649, 0.00232, -0.07254),
    Feature.FRONTIER: (0.00355, 0.00332, 0.00313, 0.00264),
    Feature.INTERIOR: (-0.00623, -0.0062, -0.00542, -0.00469),
    Feature.INTERIOR_MINES: (0.01079, 0.01069, 0.00713, 0.00705),
    Feature.GUESSES: (0.01823, 0.01648, 0.01824, 0.0175),
    Feature.LOG_SAFETY: (-0.1164, -0.16831, -0.22549, -0.34202),
    Feature.LOG_RELIEF: (0.62171, 0.72185, 0.69616, 0.731),
    Feature.NEIGHBOURS: (-0.00141, -0.00103, -0.00134, -0.00154),
    Feature.INTERIOR_NEIGHBOURS: (0.00086, 0.00067, 0.00047, -0.00055),
    Feature.ON_THE_EDGE: (0.00293, 0.00088, -0.0008, -0.0032),
    Feature.IN_A_CORNER: (0.00492, 0.00355, 0.00199, -0.0011),
}
"""At each of `layout.STAGES`."""
