/** Look-ups over the generated protocol classes. */
@NullMarked
package dev.plinth.protocol;

import org.jspecify.annotations.NullMarked;
