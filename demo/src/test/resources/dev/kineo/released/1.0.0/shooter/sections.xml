<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's own elements. Sections.java says what each does. -->
<machine name="Night Patrol">
  <add name="Pilot" id="has-pilot" about="The keys steer it."/>
  <add name="Gun" id="has-gun" about="It fires bullets while the space bar is held."/>
  <add name="Heading" id="has-heading" about="It turns the way that it moves."/>
  <add name="Thrust" id="has-thrust" about="It flies the way that it is turned, until it has left the scene.">
    <property name="Speed" id="speed" type="float" required="1" expr="1" about="Pixels a second."/>
  </add>
  <add name="Hull" id="has-hull" about="It can be shot down, which sends it to the state wrecked.">
    <property name="Strength" id="strength" type="float" value="1" min="1" expr="1" about="How many bullets it takes."/>
  </add>
  <add name="Health bar" id="health-bar" about="Shows what is left of its hull."/>
  <add name="Bullet" id="is-bullet" about="It damages hulls."/>
  <add name="Hazard" id="is-hazard" about="It harms the ship."/>
  <add name="Loot" id="is-loot" about="The ship attracts it, and sends it to the state taken."/>
  <add name="Aim" id="aim-at-ship" about="Adds the bearing of the ship to its rotation."/>
</machine>
