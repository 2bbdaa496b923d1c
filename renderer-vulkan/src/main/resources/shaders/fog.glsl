#include "daylight.glsl"

// The share of a point's own light that reaches the camera. All of it does from near by.
float clarity(vec3 position) {
    const float CLEAR_METRES = 40.0;
    const float HALVING_METRES = 420.0;
    return exp2(-max(length(position) - CLEAR_METRES, 0.0) / HALVING_METRES);
}

vec3 fogged(vec3 color, vec3 position) {
    return mix(air(unit(position)), color, clarity(position));
}
