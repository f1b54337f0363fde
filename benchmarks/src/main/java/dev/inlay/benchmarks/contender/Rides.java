package dev.inlay.benchmarks.contender;

import dev.inlay.benchmarks.shape.Trip;
import dev.inlay.samples.rides.Ride;
import java.util.List;

/** The taxi shape as a Kotlin data class. */
public final class Rides {
    private Rides() {}

    static List<Ride> of(List<Record> trips) {
        return trips.stream()
                .map(Trip.class::cast)
                .map(trip -> new Ride(
                        trip.vendor(),
                        trip.pickup(),
                        trip.dropoff(),
                        trip.passengers(),
                        trip.distance(),
                        trip.rateCode(),
                        trip.pickupZone(),
                        trip.dropoffZone(),
                        trip.stored(),
                        trip.fare(),
                        trip.tip(),
                        trip.tolls(),
                        trip.surcharge(),
                        trip.total()))
                .toList();
    }

    /** Returns the record that a data class stands for, and anything else as it is. */
    public static Object asRecord(Object answer) {
        return answer instanceof Ride ride
                ? new Trip(
                        ride.getVendor(),
                        ride.getPickup(),
                        ride.getDropoff(),
                        ride.getPassengers(),
                        ride.getDistance(),
                        ride.getRateCode(),
                        ride.getPickupZone(),
                        ride.getDropoffZone(),
                        ride.getStored(),
                        ride.getFare(),
                        ride.getTip(),
                        ride.getTolls(),
                        ride.getSurcharge(),
                        ride.getTotal())
                : answer;
    }
}
