// The bits of Variant.java. The driver drops the branches that a variant does not take.
layout(constant_id = 0) const int VARIANT = 0;
const bool HAS_BASE = (VARIANT & 1) != 0;
const bool HAS_ALPHA = (VARIANT & 2) != 0;
const bool HAS_EMISSIVE = (VARIANT & 4) != 0;
const bool HAS_NORMAL = (VARIANT & 8) != 0;
const bool HAS_METALLIC_ROUGHNESS = (VARIANT & 16) != 0;
const bool HAS_OCCLUSION = (VARIANT & 32) != 0;
const bool LIT = (VARIANT & 64) != 0;
const bool BLENDED = (VARIANT & 128) != 0;
const bool FLAT = (VARIANT & 256) != 0;
const bool COLORED = (VARIANT & 512) != 0;
const bool CUT_OUT = (VARIANT & 1024) != 0;
const bool SKINNED = (VARIANT & 2048) != 0;
const bool MORPHED = (VARIANT & 4096) != 0;
