/**
 * As much of ENet as Pulse uses, in the dialect of ENet-CSharp. It knows nothing of Pulse's
 * messages.
 */
@NullMarked
package dev.plinth.pulse.enet;

import org.jspecify.annotations.NullMarked;
