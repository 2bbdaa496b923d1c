#include "daylight.glsl"

// The share of a point's own light that reaches the camera. All of it does from near by.
float clarity(vec3 position) {
    return exp2(-max(length(position) - daylight.clearMetres, 0.0) / daylight.halvingMetres);
}

vec3 fogged(vec3 color, vec3 position) {
    return mix(air(unit(position)), color, clarity(position));
}
