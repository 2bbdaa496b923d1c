/** What servers report, and who may read it. */
@NullMarked
package dev.plinth.host.relay;

import org.jspecify.annotations.NullMarked;
