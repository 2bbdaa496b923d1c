// The map of reflections: a row of squares, from a mirror to the roughest. Each is an octahedron
// of all directions, unfolded about the zenith, whose outer texels lie on its edges.
const float ENVIRONMENT_LEVELS = 6.0;
const float ENVIRONMENT_TEXELS = 128.0;

vec2 folded(vec2 point) {
    return (1.0 - abs(point.yx)) * (2.0 * step(0.0, point) - 1.0);
}

vec2 environmentUv(vec3 direction, float level) {
    vec2 point = direction.xz / max(abs(direction.x) + abs(direction.y) + abs(direction.z), 1e-6);
    point = direction.y < 0.0 ? folded(point) : point;
    vec2 uv = ((0.5 + 0.5 * point) * (ENVIRONMENT_TEXELS - 1.0) + 0.5) / ENVIRONMENT_TEXELS;
    return vec2((uv.x + level) / ENVIRONMENT_LEVELS, uv.y);
}

vec3 environmentDirection(vec2 texel) {
    vec2 point = 2.0 * (mod(texel, ENVIRONMENT_TEXELS) - 0.5) / (ENVIRONMENT_TEXELS - 1.0) - 1.0;
    float y = 1.0 - abs(point.x) - abs(point.y);
    point = y < 0.0 ? folded(point) : point;
    return normalize(vec3(point.x, y, point.y));
}
