// How much a sample of ambient occlusion counts for a surface: little if it lies on another.
vec4 likeness(vec4 aheads, float ahead) {
    return max(1.0 - abs(aheads - ahead) / (0.08 * ahead), 0.0);
}
