package dev.plinth.pulse.client;

import com.google.protobuf.ByteString;
import decentraland.pulse.PulseClient.ClientMessage;
import decentraland.pulse.PulseClient.SceneListenerAoi;
import decentraland.pulse.PulseClient.SceneListenerHandshakeRequest;
import decentraland.pulse.PulseClient.SceneListenerUpdate;
import dev.plinth.api.scene.Parcel;
import dev.plinth.pulse.wire.Areas;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A client that nobody sees, and that hears of the players on the loaded scenes' parcels. */
final class SceneListener implements Role {
    private final String realm;
    private final Supplier<List<Parcel>> parcels;
    private final Consumer<ClientMessage.Builder> out;
    private List<Parcel> announced = List.of();

    SceneListener(
            String realm, Supplier<List<Parcel>> parcels, Consumer<ClientMessage.Builder> out) {
        this.realm = realm;
        this.parcels = parcels;
        this.out = out;
    }

    @Override
    public void greet(ByteString login) throws Misplaced {
        out.accept(
                ClientMessage.newBuilder()
                        .setSceneListenerHandshake(
                                SceneListenerHandshakeRequest.newBuilder()
                                        .setAuthChain(login)
                                        .addAoi(announce(parcels.get()))));
    }

    @Override
    public void tick() throws Misplaced {
        List<Parcel> now = parcels.get();
        if (!now.equals(announced)) {
            out.accept(
                    ClientMessage.newBuilder()
                            .setSceneListenerUpdate(
                                    SceneListenerUpdate.newBuilder().addAoi(announce(now))));
        }
    }

    private SceneListenerAoi announce(List<Parcel> now) throws Misplaced {
        SceneListenerAoi area = Areas.covering(realm, now);
        if (!Areas.valid(List.of(area))) {
            throw new Misplaced(
                    area.getParcelRectsCount() == 0
                            ? "no scene is loaded inside its grid"
                            : "the scenes cover more parcels than one listener may hear");
        }
        announced = List.copyOf(now);
        return area;
    }
}
