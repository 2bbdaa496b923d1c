// From 0 to 1, and unrelated between cells.
float hashed(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
    return float(int(bits >> 8)) / 16777216.0;
}

// Smooth, from 0 to 1. It repeats over a period that is a power of two.
float noise(vec2 point, int period) {
    ivec2 low = ivec2(floor(point)) & (period - 1);
    ivec2 high = (low + 1) & (period - 1);
    vec2 share = smoothstep(0.0, 1.0, fract(point));
    return mix(
        mix(hashed(low), hashed(ivec2(high.x, low.y)), share.x),
        mix(hashed(ivec2(low.x, high.y)), hashed(high), share.x),
        share.y);
}
