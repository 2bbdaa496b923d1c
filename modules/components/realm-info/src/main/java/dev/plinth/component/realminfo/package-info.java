/** The RealmInfo component. */
@NullMarked
package dev.plinth.component.realminfo;

import org.jspecify.annotations.NullMarked;
