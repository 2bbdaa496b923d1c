// What mesh.vert hands to a fragment shader. The includer defines PASSED as in or out.
layout(location = 0) PASSED vec3 position;
// Under multisampling, a value from beyond a thin triangle's edge could point anywhere.
layout(location = 1) centroid PASSED vec3 normal;
// For the base texture, then for the others. Rows count from an image's top.
layout(location = 2) PASSED vec4 uvs;
layout(location = 3) centroid PASSED vec4 baseColor;
layout(location = 4) flat PASSED vec4 emissiveRoughness;
layout(location = 5) flat PASSED vec4 specularMetallic;
// The alpha cutoff, the strength of occlusion, the scale of normals, and the number of its Look.
layout(location = 6) flat PASSED vec4 finish;
