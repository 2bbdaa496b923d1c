// Metallic-roughness shading under daylight.glsl, which must come first.
struct Surface {
    vec3 color;
    vec3 normal;
    vec3 specular;
    float metallic;
    float roughness;
};

// GGX with Hammon's approximation of Smith's masking. The sun's colour includes the factor of pi.
float highlight(float alpha, float nh, float nl, float nv) {
    float spread = alpha / (nh * nh * (alpha * alpha - 1.0) + 1.0);
    return spread * spread * 0.5 / mix(2.0 * nl * nv, nl + nv, alpha);
}

float grazing(float cosine) {
    float x = 1.0 - cosine;
    return x * x * x * x * x;
}

vec3 shade(Surface surface, vec3 toEye) {
    float roughness = max(surface.roughness, 0.06);
    vec3 diffuse = surface.color * (1.0 - surface.metallic);
    vec3 headOn = mix(min(0.04 * surface.specular, 1.0), surface.color, surface.metallic);
    vec3 edgeOn = mix(min(surface.specular, 1.0), vec3(1.0), surface.metallic);

    vec3 halfway = normalize(TO_SUN + toEye);
    float nl = max(dot(surface.normal, TO_SUN), 0.0);
    float nv = clamp(dot(surface.normal, toEye), 1e-3, 1.0);
    float nh = clamp(dot(surface.normal, halfway), 0.0, 1.0);
    vec3 fresnel = mix(headOn, edgeOn, grazing(clamp(dot(toEye, halfway), 0.0, 1.0)));
    vec3 direct = SUN * nl * (diffuse + fresnel * highlight(roughness * roughness, nh, nl, nv));

    // A rough surface reflects less at a slant, and from nearer its normal.
    vec3 mirrored = normalize(mix(reflect(-toEye, surface.normal), surface.normal, 0.9 * roughness * roughness));
    vec3 reflectance = mix(headOn, max(edgeOn * (1.0 - roughness), headOn), grazing(nv));
    return direct + diffuse * ambient(surface.normal) + reflectance * surroundings(mirrored, roughness);
}
