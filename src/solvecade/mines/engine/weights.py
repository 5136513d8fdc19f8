"""How much each feature of a guess counts. `python -m scripts.fit_guesses` finds these."""

from solvecade.mines.engine.layout import Feature

WEIGHTS = {
    Feature.STUCK: (-0.037, -0.0341, -0.0366, -0.0288),
    Feature.STUCK_RISK: (-0.9648, -0.871, -0.8791, -0.8433),
    Feature.STUCK_GAP: (-0.2138, -0.4145, -0.2426, -0.1766),
    Feature.ONE_SAFE: (-0.0109, -0.0188, -0.0349, -0.0164),
    Feature.ONE_SAFE_RISK: (-0.5125, -0.3576, -0.2152, -0.2785),
    Feature.TWO_SAFE: (-0.0185, -0.0236, -0.0159, -0.0169),
    Feature.TWO_SAFE_RISK: (-0.1329, 0.0311, -0.0809, -0.1492),
    Feature.MORE_SAFE_RISK: (0.0978, -0.052, -0.0251, -0.0549),
    Feature.FEW_SAFE: (-0.0064, -0.0041, -0.0026, -0.0067),
    Feature.REACHES_INTERIOR: (-0.0083, -0.015, -0.014, -0.0007),
    Feature.NEW_MINES: (0.0045, 0.0034, -0.0, 0.0022),
    Feature.ALL_CLEAR: (-0.0006, 0.0008, -0.0064, -0.0047),
    Feature.ENTROPY: (0.0034, 0.0117, -0.0066, 0.0161),
    Feature.VARIANCE: (-0.0205, -0.024, -0.0155, -0.0163),
    Feature.LOG_SAFETY: (-0.1139, -0.1981, -0.2879, -0.3043),
    Feature.LOG_RELIEF: (0.8617, 0.5857, 0.4819, 0.4766),
    Feature.IN_THE_INTERIOR: (0.0022, -0.002, -0.0119, -0.0085),
    Feature.INTERIOR_NEIGHBOURS: (0.0096, 0.006, 0.0038, 0.0053),
    Feature.NEIGHBOURS: (-0.0068, -0.004, -0.0018, -0.0033),
    Feature.ON_THE_EDGE: (-0.005, -0.0059, -0.003, -0.0028),
    Feature.IN_A_CORNER: (-0.0185, -0.0056, -0.0007, -0.0074),
}
"""At each of `layout.STAGES`."""
