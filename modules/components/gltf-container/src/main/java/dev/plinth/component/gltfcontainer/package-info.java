/** The SDK's GltfContainer component. */
@NullMarked
package dev.plinth.component.gltfcontainer;

import org.jspecify.annotations.NullMarked;
