// Colours, morphs and skins a vertex.
#include "bindings.glsl"
#include "maths.glsl"
#include "variant.glsl"

// A page of Meshes.java. After a mesh's vertices come whichever it has of influences, morph targets
// and colours.
STORAGE(0) Page {
    float attributes[];
};

// Written by Pose.java.
STORAGE(1) Poses {
    vec4 poses[];
};

struct Mesh {
    int firstVertex;
    int vertices;
    int targets;
};

vec3 attribute3(int at) {
    return vec3(attributes[at], attributes[at + 1], attributes[at + 2]);
}

vec4 attribute4(int at) {
    return vec4(attribute3(at), attributes[at + 3]);
}

int influencesAt(Mesh mesh) {
    return 8 * (mesh.firstVertex + mesh.vertices);
}

int targetsAt(Mesh mesh) {
    return influencesAt(mesh) + (SKINNED ? 8 * mesh.vertices : 0);
}

vec4 vertexColor(Mesh mesh) {
    return attribute4(targetsAt(mesh) + 6 * mesh.targets * mesh.vertices + 4 * (gl_VertexIndex - mesh.firstVertex));
}

// Cofactors, unlike an inverse, survive a scale of zero. A mirror turns them inside out.
vec3 turned(mat3 axes, vec3 normal) {
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    return unit(cofactors * normal * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0));
}

// Twelve floats, column by column.
mat4x3 unpacked(vec4 a, vec4 b, vec4 c) {
    return mat4x3(a.xyz, vec3(a.w, b.xy), vec3(b.zw, c.x), c.yzw);
}

void deform(Mesh mesh, int pose, inout vec3 position, inout vec3 normal) {
    int vertex = gl_VertexIndex - mesh.firstVertex;
    ivec2 counts = ivec2(poses[pose].xy);
    int weightsAt = pose + 1 + 3 * counts.x;
    if (MORPHED) {
        for (int i = weightsAt; i < weightsAt + counts.y && int(poses[i].x) < mesh.targets; i++) {
            int at = targetsAt(mesh) + 6 * (int(poses[i].x) * mesh.vertices + vertex);
            position += poses[i].y * attribute3(at);
            normal += poses[i].y * attribute3(at + 3);
        }
    }
    if (SKINNED) {
        if (counts.x > 0) {
            ivec4 joints = min(ivec4(attribute4(influencesAt(mesh) + 8 * vertex)), counts.x - 1);
            vec4 weights = attribute4(influencesAt(mesh) + 8 * vertex + 4);
            mat4x3 skin = mat4x3(0.0);
            for (int i = 0; i < 4; i++) {
                int at = pose + 1 + 3 * joints[i];
                skin += weights[i] * unpacked(poses[at], poses[at + 1], poses[at + 2]);
            }
            position = skin * vec4(position, 1.0);
            normal = turned(mat3(skin), normal);
        }
    }
}
