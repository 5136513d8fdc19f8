"""How much each feature of a guess counts. `python -m scripts.fit_guesses` finds these."""

from solvecade.mines.engine.layout import Feature

WEIGHTS = {
    Feature.STUCK: (-0.0297, -0.0307, -0.0389, -0.0420),
    Feature.STUCK_RISK: (-1.0000, -0.9631, -0.6538, -0.5384),
    Feature.STUCK_GAP: (-0.2349, -0.2535, -0.4094, -0.4676),
    Feature.ONE_SAFE: (-0.0191, -0.0197, -0.0251, -0.0271),
    Feature.ONE_SAFE_RISK: (-0.1706, -0.1817, -0.2750, -0.3098),
    Feature.TWO_SAFE: (-0.0079, -0.0092, -0.0199, -0.0239),
    Feature.TWO_SAFE_RISK: (0.0620, 0.0574, 0.0186, 0.0042),
    Feature.MORE_SAFE_RISK: (0.1900, 0.1759, 0.0581, 0.0141),
    Feature.FEW_SAFE: (0.0105, 0.0075, -0.0173, -0.0265),
    Feature.INROADS: (-0.0232, -0.0220, -0.0119, -0.0081),
    Feature.NEW_MINES: (0.0008, 0.0002, -0.0051, -0.0070),
    Feature.ALL_CLEAR: (0.0067, 0.0069, 0.0086, 0.0093),
    Feature.SURPRISE: (0.0422, 0.0359, -0.0170, -0.0368),
    Feature.UNSETTLED: (-0.0228, -0.0230, -0.0246, -0.0252),
    Feature.LOG_SAFETY: (-0.2601, -0.2613, -0.2713, -0.2751),
    Feature.LOG_RELIEF: (0.5241, 0.5143, 0.4323, 0.4017),
    Feature.IN_THE_SEA: (-0.0037, -0.0043, -0.0092, -0.0110),
    Feature.SEA_NEIGHBOURS: (0.0060, 0.0057, 0.0032, 0.0023),
    Feature.NEIGHBOURS: (-0.0058, -0.0051, 0.0012, 0.0035),
    Feature.ON_THE_EDGE: (-0.0031, -0.0023, 0.0047, 0.0073),
    Feature.IN_A_CORNER: (-0.0091, -0.0066, 0.0140, 0.0217),
}
"""At each of `layout.STAGES`."""
