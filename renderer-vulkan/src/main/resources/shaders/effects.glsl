// The bits of Effects.java. The driver drops the branches that a pass does not take.
layout(constant_id = 1) const int EFFECTS = 0;
const bool HDR = (EFFECTS & 1) != 0;
const bool RICH_SKY = (EFFECTS & 2) != 0;
const bool SUN_SHADOWS = (EFFECTS & 4) != 0;
const bool OCCLUSION = (EFFECTS & 8) != 0;
const bool LAMPS = (EFFECTS & 16) != 0;
const bool LAMP_SHADOWS = (EFFECTS & 32) != 0;
const bool LAMP_MASKS = (EFFECTS & 64) != 0;
