@NullMarked
package dev.plinth.system.bevyexplorerapi;

import org.jspecify.annotations.NullMarked;
