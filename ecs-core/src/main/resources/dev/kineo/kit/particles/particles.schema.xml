<?xml version="1.0" encoding="UTF-8"?>
<!-- Particles. -->
<machine>
  <define id="particles">
    <add name="Particles" id="particles" changes="" says="emit {res} at {rate}|burst into {count} of {res}" about="A stream of particles, or a burst. Each number may be a range such as 200..400, from which each particle draws its own, and may hold expressions, which are worked out as it starts.">
      <property name="Picture" id="res" type="graph_id" required="1" about="A clip is played once in each life."/>
      <property name="Rate" id="rate" type="range" expr="1" unit="/s" about="Particles a second, while the object or the state lasts."/>
      <property name="Count" id="count" type="range" expr="1" about="In place of rate: a burst of so many at once."/>
      <property name="Duration" id="tm" type="float" min="0" unit="ms" empty="for good" about="Milliseconds after which a rate ends."/>
      <property name="Life" id="life" type="range" expr="1" value="1000" unit="ms" about="Milliseconds."/>
      <property name="Prewarm" id="prewarm" type="bool" value="0" about="Starts as if it had been running for a whole life."/>
      <group name="Flight">
        <property name="X" id="x" type="range" expr="1" value="0" unit="px" about="Where in the object a particle is born, from its pivot."/>
        <property name="Y" id="y" type="range" expr="1" value="0" unit="px" about="The same, downwards."/>
        <property name="Speed" id="speed" type="range" expr="1" value="0.1" unit="px/ms" about="Pixels a millisecond."/>
        <property name="Angle" id="angle" type="range" expr="1" unit="°" empty="any" about="Degrees clockwise from the right. With no angle and no spread, particles fly every way."/>
        <property name="Spread" id="spread" type="range" expr="1" unit="°" about="The whole width of the fan round the angle, in degrees."/>
        <property name="Gravity" id="gravity" type="range" expr="1" value="0" unit="px/ms²" about="Pixels a millisecond squared, downwards."/>
        <property name="Brake" id="brake" type="range" expr="1" value="0" about="The share of its first speed that a particle loses in its life: with 1 it comes to rest."/>
        <property name="Trail" id="trail" type="bool" value="0" about="Leaves particles behind as the object moves."/>
        <property name="World" id="world" type="obj_id" empty="automatic" about="The ancestor in which trailing particles stay; by default the nearest that follows, or else the scene."/>
      </group>
      <group name="Look">
        <property name="Size" id="size" type="range" expr="1" unit="px" empty="the frame's" about="The width at birth, in pixels; by default the frame's."/>
        <property name="End size" id="endSize" type="range" expr="1" unit="px" empty="as at birth" about="By default it stays as it was."/>
        <property name="Colour" id="color" type="color" value="#ffffff" about="Multiplies the picture."/>
        <property name="End colour" id="endColor" type="color" empty="as at birth" about="By default it stays as it was."/>
        <property name="Alpha" id="al" type="range" expr="1" value="1" about="From 0 to 1."/>
        <property name="End alpha" id="endAl" type="range" expr="1" empty="as at birth" about="By default it stays as it was."/>
        <property name="Rotation" id="rot" type="range" expr="1" value="0" unit="°" about="Degrees, at birth."/>
        <property name="Align" id="align" type="bool" value="0" about="Turns each particle to the way in which it sets off."/>
        <property name="Spin" id="spin" type="range" expr="1" value="0" unit="°/ms" about="Degrees a millisecond."/>
        <property name="End spin" id="endSpin" type="range" expr="1" unit="°/ms" empty="as at birth" about="By default it stays as it was."/>
        <property name="Blend" id="blend" type="choice" options="normal|add|multiply|screen" empty="the object's" about="By default the object's."/>
      </group>
      <group name="Easing">
        <property name="Easing" id="ease" type="ease" empty="linear" about="How size, colour, alpha and spin go from their first values to their last."/>
        <property name="Size easing" id="sizeEase" type="ease" empty="as Easing" about="The same for the size alone."/>
        <property name="Colour easing" id="colorEase" type="ease" empty="as Easing" about="The same for the colour alone."/>
        <property name="Alpha easing" id="alEase" type="ease" empty="as Easing" about="The same for the alpha alone."/>
        <property name="Spin easing" id="spinEase" type="ease" empty="as Easing" about="The same for the spin alone."/>
      </group>
    </add>
  </define>
  <extend id="sections"><use id="particles"/></extend>
  <extend id="effects"><use id="particles"/></extend>
</machine>
