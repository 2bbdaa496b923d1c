/** The MeshCollider component. */
@NullMarked
package dev.plinth.component.meshcollider;

import org.jspecify.annotations.NullMarked;
