package dev.plinth.api.comms;

import decentraland.kernel.comms.rfc4.Comms.Movement;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.net.WebClient;
import dev.plinth.api.scene.Parcel;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a {@link Transport} needs in order to join a room. Thread-safe.
 *
 * @param address the adapter, less the transport's name and the colon after it
 * @param self what others call us: the identity's address, or {@link Comms#SERVER}
 * @param identity signs the login. Use this and not the service, since each bot has its own
 * @param web obeys {@code --offline}, and a scene's network rules if a scene named the room. A
 *     transport with sockets of its own must obey {@link Settings#OFFLINE} itself
 * @param realm the realm's name; for {@link Transport#PULSE}, its key
 * @param sceneId the scene whose room this is, if it is one scene's
 * @param nearby whether this is the room of those nearby, where voice belongs
 * @param parcels those of the loaded scenes at the moment, which a server listens to
 * @param movement the local player's latest; empty for a server
 */
public record Ticket(
        String address,
        String self,
        Identity identity,
        WebClient web,
        String realm,
        Optional<String> sceneId,
        boolean nearby,
        Supplier<List<Parcel>> parcels,
        Supplier<Optional<Movement>> movement) {

    /** The same ticket to another address. */
    public Ticket to(String otherAddress) {
        return new Ticket(
                otherAddress, self, identity, web, realm, sceneId, nearby, parcels, movement);
    }
}
