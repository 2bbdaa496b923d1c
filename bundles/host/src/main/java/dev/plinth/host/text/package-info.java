/** JSON, and untrusted text made safe to show. */
@NullMarked
package dev.plinth.host.text;

import org.jspecify.annotations.NullMarked;
