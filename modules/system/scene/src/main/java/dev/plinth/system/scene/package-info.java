/** {@code ~system/Scene}. */
@NullMarked
package dev.plinth.system.scene;

import org.jspecify.annotations.NullMarked;
