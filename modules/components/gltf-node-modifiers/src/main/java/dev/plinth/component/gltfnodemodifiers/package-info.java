/** The SDK's GltfNodeModifiers component. */
@NullMarked
package dev.plinth.component.gltfnodemodifiers;

import org.jspecify.annotations.NullMarked;
