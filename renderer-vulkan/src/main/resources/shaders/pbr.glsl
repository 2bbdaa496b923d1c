#include "maths.glsl"

struct Surface {
    vec3 position;
    vec3 toEye;
    vec3 normal;
    // Before any normal map.
    vec3 smoothNormal;
    vec3 diffuse;
    // The share of light that it mirrors.
    vec3 headOn;
    vec3 edgeOn;
    float roughness;
};

Surface metallicRoughness(vec3 position, vec3 normal, vec3 smoothNormal, vec3 color, vec3 specular, float metallic, float roughness) {
    return Surface(
        position, -unit(position), normal, smoothNormal, color * (1.0 - metallic),
        mix(min(0.04 * specular, 1.0), color, metallic), mix(min(specular, 1.0), vec3(1.0), metallic), roughness);
}

float facing(Surface surface) {
    return clamp(dot(surface.normal, surface.toEye), 1e-3, 1.0);
}

// What reaches the eye of light from one direction: Lambert, and GGX with Hammon's approximation of
// Smith's masking and Schlick's of Fresnel. Lights' colours include the factor of pi.
vec3 reflected(Surface surface, vec3 toLight) {
    float alpha = squared(max(surface.roughness, 0.06));
    vec3 halfway = unit(toLight + surface.toEye);
    float nl = saturate(dot(surface.normal, toLight));
    float nv = facing(surface);
    float nh = saturate(dot(surface.normal, halfway));
    float spread = alpha / (nh * nh * (alpha * alpha - 1.0) + 1.0);
    float highlight = spread * spread * 0.5 / mix(2.0 * nl * nv, nl + nv, alpha);
    float slant = 1.0 - saturate(dot(surface.toEye, halfway));
    return nl * (surface.diffuse + highlight * mix(surface.headOn, surface.edgeOn, slant * fourth(slant)));
}

// The share of the surroundings that it mirrors: Karis's fit of the split sum, with the light that
// bounces more than once between its facets put back.
vec3 mirrored(Surface surface) {
    vec4 fit = surface.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float edge = min(fit.x * fit.x, exp2(-9.28 * facing(surface))) * fit.x + fit.y;
    vec2 shares = max(vec2(-1.04, 1.04) * edge + fit.zw, 0.0);
    vec3 once = surface.headOn * shares.x + surface.edgeOn * shares.y;
    return once * (1.0 + surface.headOn * (1.0 / (shares.x + shares.y) - 1.0));
}
