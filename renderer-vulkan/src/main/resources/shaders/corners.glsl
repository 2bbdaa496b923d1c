// This vertex of a square's two triangles, from 0 to 1, with y down.
vec2 corner() {
    const vec2 CORNERS[6] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    return CORNERS[gl_VertexIndex];
}
