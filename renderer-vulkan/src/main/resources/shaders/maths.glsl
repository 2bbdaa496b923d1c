const float PI = 3.14159265;
const float GOLDEN_ANGLE = 2.39996323;

float squared(float x) {
    return x * x;
}

float fourth(float x) {
    return squared(x * x);
}

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float largest(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

// Zero stays zero.
vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}
