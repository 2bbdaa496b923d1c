// The layout of Bindings.java, which every pipeline has.
#define UNIFORMS(slot) layout(set = 0, binding = slot, std140) uniform
#define TEXTURE(slot) layout(set = 0, binding = 4 + slot) uniform
#define STORAGE(slot) layout(set = 0, binding = 15 + slot, std430) readonly buffer
