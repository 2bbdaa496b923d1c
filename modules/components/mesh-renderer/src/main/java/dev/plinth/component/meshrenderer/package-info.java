/** The SDK's MeshRenderer component and its four shapes. */
@NullMarked
package dev.plinth.component.meshrenderer;

import org.jspecify.annotations.NullMarked;
