/** Reads glTF 2.0 files into models. */
@NullMarked
package dev.plinth.gltf;

import org.jspecify.annotations.NullMarked;
