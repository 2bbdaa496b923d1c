// Colours, morphs and skins a vertex, under variant.glsl, which must come first.

// Written by Meshes.java: whichever the mesh has of colours, influences and morph targets.
layout(set = 0, binding = 6, std430) readonly buffer Attributes {
    int vertexCount;
    int targetCount;
    float attributes[];
};

// Written by Poses.java.
layout(set = 0, binding = 7, std430) readonly buffer Poses {
    float poses[];
};

vec3 attribute3(int at) {
    return vec3(attributes[at], attributes[at + 1], attributes[at + 2]);
}

vec4 attribute4(int at) {
    return vec4(attribute3(at), attributes[at + 3]);
}

vec3 pose3(int at) {
    return vec3(poses[at], poses[at + 1], poses[at + 2]);
}

vec4 vertexColor() {
    return attribute4(4 * gl_VertexIndex);
}

// Cofactors, unlike an inverse, survive a scale of zero. A mirror turns them inside out.
vec3 turned(mat3 axes, vec3 normal) {
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 result = cofactors * normal * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
    return result * inversesqrt(max(dot(result, result), 1e-36));
}

void deform(int pose, inout vec3 position, inout vec3 normal) {
    int influencesAt = COLORED ? 4 * vertexCount : 0;
    int targetsAt = influencesAt + (SKINNED ? 8 * vertexCount : 0);
    int weightsAt = pose + 2;
    int jointsAt = weightsAt + 2 * int(poses[pose + 1]);
    if (MORPHED) {
        for (int i = weightsAt; i < jointsAt && int(poses[i]) < targetCount; i += 2) {
            int at = targetsAt + 6 * (int(poses[i]) * vertexCount + gl_VertexIndex);
            position += poses[i + 1] * attribute3(at);
            normal += poses[i + 1] * attribute3(at + 3);
        }
    }
    if (SKINNED) {
        if (poses[pose] != 0.0) {
            ivec4 joints = ivec4(attribute4(influencesAt + 8 * gl_VertexIndex));
            vec4 weights = attribute4(influencesAt + 8 * gl_VertexIndex + 4);
            mat4x3 skin = mat4x3(0.0);
            for (int i = 0; i < 4; i++) {
                int at = jointsAt + 12 * joints[i];
                skin += weights[i] * mat4x3(pose3(at), pose3(at + 3), pose3(at + 6), pose3(at + 9));
            }
            position = skin * vec4(position, 1.0);
            normal = turned(mat3(skin), normal);
        }
    }
}
