#version 450
#include "material.glsl"

void main() {
    if (materialColor().a < finish.x) {
        discard;
    }
}
