/** The SDK's Material component. */
@NullMarked
package dev.plinth.component.material;

import org.jspecify.annotations.NullMarked;
