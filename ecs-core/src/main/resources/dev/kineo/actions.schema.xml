<?xml version="1.0" encoding="UTF-8"?>
<!-- The leaves, instants and groups. -->
<machine>
  <extend id="actions">
    <group name="Moving">
      <add name="Move by" id="moveBy" shape="line relative x,y" changes="" says="move by {x}, {y} in {tm}" about="Moves by a distance."><use id="by"/></add>
      <add name="Move to" id="moveTo" shape="line x,y" changes="" says="move to {x}, {y} in {tm}" about="Moves to a place."><use id="to"/></add>
      <add name="Jump by" id="jumpBy" shape="jump relative x,y" changes="@x @y" says="jump by {x}, {y} in {tm}[, {height} high]" about="Hops over a distance."><use id="by"/><use id="jump"/></add>
      <add name="Jump to" id="jumpTo" shape="jump x,y" changes="@x @y" says="jump to {x}, {y} in {tm}[, {height} high]" about="Hops to a place."><use id="to"/><use id="jump"/></add>
      <add name="Bezier by" id="bezierBy" shape="bezier relative x1,y1 x2,y2 x,y" changes="@x @y" says="curve by {x}, {y} in {tm}" about="Moves along a cubic curve whose points are relative to the start."><use id="by"/><use id="controls"/></add>
      <add name="Bezier to" id="bezierTo" shape="bezier x1,y1 x2,y2 x,y" changes="@x @y" says="curve to {x}, {y} in {tm}" about="Moves along a cubic curve to a place."><use id="to"/><use id="controls"/></add>
      <add name="Spline by" id="splineBy" shape="spline relative" changes="@x @y" says="glide by {points} in {tm}" about="Moves smoothly through points that are relative to the start."><use id="spline"/></add>
      <add name="Spline to" id="splineTo" shape="spline" changes="@x @y" says="glide through {points} in {tm}" about="Moves smoothly through places."><use id="spline"/></add>
      <add name="Along" id="along" shape="route" waits="1" changes="@x @y @rot" says="travel along {points} at {v}" about="Travels a route at an even speed, from its first point on.">
        <property name="Points" id="points" type="points" required="1" about="Two or more, as x,y x,y and so on."/>
        <property name="Speed" id="v" type="float" required="1" positive="1" expr="1" unit="px/ms" about="Pixels per millisecond."/>
        <property name="Corner radius" id="round" type="float" min="0" unit="px" empty="0" about="Rounds each corner with an arc."/>
        <property name="Smooth" id="smooth" type="bool" value="0" about="Makes it a smooth curve through the points."/>
        <property name="Face the way" id="face" type="bool" value="0" about="Turns the object so that its right side leads."/>
        <use id="ease"/>
      </add>
      <add name="Chase" id="chase" reads="time @place" changes="@x @y @rot" waits="1" says="chase {obj} at {v}" about="Heads for another object, until it is there or that one is gone.">
        <property name="Object" id="obj" type="obj_id" reads="@place @exists" required="1" about="What it chases."/>
        <property name="Speed" id="v" type="float" required="1" positive="1" expr="1" unit="px/ms" about="Pixels per millisecond. An expression is read at each tick."/>
        <property name="Face the way" id="face" type="bool" value="0" about="Turns the object so that its right side leads."/>
      </add>
      <add name="Shake" id="shake" changes="@x @y" says="shake by {x}, {y} for {tm}" about="Trembles less and less, and ends where it began.">
        <use id="timed"/>
        <property name="X" id="x" type="float" expr="1" unit="px" empty="0" about="The widest swing sideways, in pixels."/>
        <property name="Y" id="y" type="float" expr="1" unit="px" empty="0" about="The widest swing up and down, in pixels."/>
        <property name="Frequency" id="frequency" type="float" value="24" positive="1" expr="1" unit="/s" about="Swings a second."/>
        <property name="Seed" id="seed" type="int" value="0" expr="1" about="The same seed gives the same shake."/>
      </add>
      <add name="Place" id="place" shape="line x,y" changes="" says="place it at {x}, {y}" about="Puts the object somewhere, at once."><use id="point"/><use id="ease"/></add>
      <add name="Follow" id="follow" reads="time" changes="@x @y" says="keep {obj} in view" about="Shifts this object for good, so that a descendant stays in the middle of the view.">
        <property name="Object" id="obj" type="obj_id" required="1" reads="@place" about="The descendant to keep in view."/>
        <property name="Left" id="x1" type="float" expr="1" unit="px" empty="no limit" about="Nothing left of this shows, in this object's own space."/>
        <property name="Top" id="y1" type="float" expr="1" unit="px" empty="no limit" about="Nothing above this shows."/>
        <property name="Right" id="x2" type="float" expr="1" unit="px" empty="no limit" about="Nothing right of this shows."/>
        <property name="Bottom" id="y2" type="float" expr="1" unit="px" empty="no limit" about="Nothing below this shows."/>
        <property name="Lag" id="lag" type="float" min="0" expr="1" unit="ms" empty="0" about="The milliseconds that it takes to close 63% of the gap."/>
        <property name="Dead zone's width" id="w" type="float" empty="none" min="0" expr="1" unit="px" about="Of a box in the middle of the view, inside which the descendant moves freely."/>
        <property name="Dead zone's height" id="h" type="float" empty="none" min="0" expr="1" unit="px" about="Of the same box."/>
      </add>
    </group>
    <group name="Turning and sizing">
      <add name="Rotate by" id="rotateBy" changes="@rot" says="turn by {angle} in {tm}" about="Turns by an angle.">
        <use id="timed"/>
        <property name="Angle" id="angle" type="float" required="1" expr="1" unit="°" about="Degrees clockwise."/>
      </add>
      <add name="Rotate to" id="rotateTo" changes="@rot" says="turn to {angle} in {tm}" about="Turns to an angle, the shorter way round.">
        <use id="timed"/>
        <property name="Angle" id="angle" type="float" required="1" expr="1" unit="°" about="Degrees clockwise."/>
        <property name="Literally" id="literal" type="bool" value="0" about="Goes to that very number, however many turns it takes."/>
      </add>
      <add name="Scale by" id="scaleBy" changes="@sx @sy" says="scale by {s} in {tm}|scale by {x} across and {y} down in {tm}" about="Multiplies the scale."><use id="factors"/></add>
      <add name="Scale to" id="scaleTo" changes="@sx @sy" says="scale to {s} in {tm}|scale to {x} across and {y} down in {tm}" about="Changes to a scale."><use id="factors"/></add>
      <add name="Skew by" id="skewBy" changes="@kx @ky" says="skew by {x}, {y} in {tm}" about="Adds to the skew."><use id="skew"/></add>
      <add name="Skew to" id="skewTo" changes="@kx @ky" says="skew to {x}, {y} in {tm}" about="Changes to a skew."><use id="skew"/></add>
      <add name="Resize by" id="resizeBy" changes="@w @h" says="resize by {w} × {h} in {tm}" about="Adds to the width and height."><use id="size"/></add>
      <add name="Resize to" id="resizeTo" changes="@w @h" says="resize to {w} × {h} in {tm}" about="Changes to a width and height."><use id="size"/></add>
    </group>
    <group name="Showing">
      <add name="Fade in" id="fadeIn" changes="@al" says="fade in for {tm}" about="Fades to opaque."><use id="timed"/></add>
      <add name="Fade out" id="fadeOut" changes="@al" says="fade out for {tm}" about="Fades to clear."><use id="timed"/></add>
      <add name="Fade to" id="fadeTo" changes="@al" says="fade to {al} in {tm}" about="Fades to an alpha.">
        <use id="timed"/>
        <property name="Alpha" id="al" type="float" required="1" expr="1" about="From 0 to 1."/>
      </add>
      <add name="Tint to" id="tintTo" changes="@red @green @blue" says="tint to {color} in {tm}" about="Changes to a colour.">
        <use id="timed"/>
        <property name="Colour" id="color" type="color" required="1" about="The colour at the end."/>
      </add>
      <add name="Tint by" id="tintBy" changes="@red @green @blue" says="tint by {red}, {green}, {blue} in {tm}" about="Adds to the colour's channels.">
        <use id="timed"/>
        <property name="Red" id="red" type="float" expr="1" empty="0" about="From -1 to 1."/>
        <property name="Green" id="green" type="float" expr="1" empty="0" about="From -1 to 1."/>
        <property name="Blue" id="blue" type="float" expr="1" empty="0" about="From -1 to 1."/>
      </add>
      <add name="Blink" id="blink" changes="@visible" says="blink {times} times in {tm}" about="Hides and shows the object, and leaves it as it was.">
        <use id="timed"/>
        <property name="Times" id="times" type="int" value="1" min="0" expr="1" about="How often it is hidden."/>
      </add>
      <add name="Animate" id="animate" changes="@picture @col @row" says="animate {res}[ from frame {c1}][ to {c2}][ in {tm}]" about="Shows frames one after another, each for the same time unless they have times of their own.">
        <property name="Duration" id="tm" type="float" min="0" unit="ms" empty="the clip's" about="Milliseconds. Only a clip can do without."/>
        <use id="ease"/>
        <property name="Picture" id="res" type="graph_id" empty="its picture" about="By default the one shown. A clip, as in hero#jump, is played whole."/>
        <property name="Row" id="r" type="int" value="0" min="0" expr="1" about="The row of frames, from 0."/>
        <property name="First column" id="c1" type="int" value="0" min="0" expr="1" about="The first frame, from 0."/>
        <property name="Last column" id="c2" type="int" min="0" expr="1" empty="the first" about="The last frame, by default c1. One below c1 plays backwards."/>
        <property name="Restore" id="restore" type="bool" value="0" about="Shows the earlier frame again at the end."/>
      </add>
      <add name="Show" id="show" changes="@visible" says="show it" about="Makes the object visible."><use id="ease"/></add>
      <add name="Hide" id="hide" changes="@visible" says="hide it" about="Makes the object invisible."><use id="ease"/></add>
      <add name="Toggle visibility" id="toggleVisibility" changes="@visible" says="show or hide it" about="Hides a visible object, and shows a hidden one."><use id="ease"/></add>
      <add name="Flip x" id="flipX" changes="@flipX" says="{on:stop mirroring/mirror} it left to right" about="Mirrors the picture left to right."><use id="flip"/><use id="ease"/></add>
      <add name="Flip y" id="flipY" changes="@flipY" says="{on:stop mirroring/mirror} it top to bottom" about="Mirrors the picture top to bottom."><use id="flip"/><use id="ease"/></add>
      <add name="Remove" id="removeSelf" changes="@exists" says="remove it" about="Removes the object and its children."><use id="ease"/></add>
    </group>
    <group name="Timing">
      <add name="Delay" id="delay" role="delay" changes="" says="wait {tm}" about="Waits."><use id="timed"/></add>
      <add name="Sequence" id="sequence" changes="" says="one after another" about="Its actions one after another."><use id="actions"/></add>
      <add name="Spawn" id="spawn" role="together" changes="" says="at the same time" about="Its actions together; it lasts as long as the longest."><use id="actions"/></add>
      <add name="Stagger" id="stagger" role="together" changes="" says="each {gap} after the last" about="Its actions together, each starting a little after the one before.">
        <property name="Gap" id="gap" type="float" required="1" min="0" unit="ms" about="Milliseconds between starts."/>
        <use id="actions"/>
      </add>
      <add name="Repeat" id="repeat" role="repeat" changes="" says="{times} times" about="Its actions, a number of times.">
        <property name="Times" id="times" type="int" required="1" min="0" about="0 does nothing."/>
        <use id="actions"/>
      </add>
      <add name="Repeat forever" id="repeatForever" role="repeat" reads="time" says="again and again" about="Its actions again and again. They must take some time."><use id="actions"/></add>
      <add name="On another object" id="targeted" of="obj" changes="" says="on {obj}" about="Its actions, on another object.">
        <property name="Object" id="obj" type="obj_id" required="1" about="If it is gone, the actions only take their time."/>
        <use id="actions"/>
      </add>
      <add name="Speed" id="speed" role="speed" changes="" says="{factor} times as fast" about="Its actions, faster or slower.">
        <property name="Factor" id="factor" type="float" required="1" positive="1" about="2 is twice as fast."/>
        <use id="actions"/>
      </add>
      <add name="Reverse" id="reverse" role="backwards" changes="" says="undo" about="The mirror of its actions, which undoes them. An action that goes to a fixed value has none."><use id="actions"/></add>
      <add name="Reverse time" id="reverseTime" role="backwards" changes="" says="backwards" about="Its actions, as a film played backwards."><use id="actions"/></add>
    </group>
    <group name="Any property">
      <add name="Change by" id="tweenBy" changes="" says="change {property} by {value} in {tm}" about="Changes any one property by an amount, such as one that a module adds."><use id="tween"/></add>
      <add name="Change to" id="tweenTo" changes="" says="change {property} to {value} in {tm}" about="Takes any one property to a value, such as one that a module adds."><use id="tween"/></add>
    </group>
  </extend>

  <extend id="effects">
    <add name="Finish" id="finish" changes="" says="skip to the end of {tag}" about="Jumps each run of this scene that has a tag to its end, with all its effects and no sounds, past every waitFor.">
      <property name="Tag" id="tag" type="tag" required="1" about="As a run gives it."/>
    </add>
  </extend>

  <define id="by">
    <use id="timed"/>
    <property name="By x" id="x" type="float" expr="1" changes="@x" unit="px" empty="0" about="Pixels to the right."/>
    <property name="By y" id="y" type="float" expr="1" changes="@y" unit="px" empty="0" about="Pixels down."/>
  </define>

  <define id="to">
    <use id="timed"/>
    <use id="point"/>
  </define>

  <define id="point">
    <property name="To x" id="x" type="float" expr="1" changes="@x" unit="px" empty="where it is" about="With none, x is left alone."/>
    <property name="To y" id="y" type="float" expr="1" changes="@y" unit="px" empty="where it is" about="With none, y is left alone."/>
  </define>

  <define id="jump">
    <property name="Height" id="height" type="float" value="0" expr="1" unit="px" about="Pixels up the screen."/>
    <property name="Jumps" id="jumps" type="int" value="1" min="0" expr="1" about="How many."/>
  </define>

  <define id="controls">
    <property name="Control 1 x" id="x1" type="float" expr="1" unit="px" about="The first control point."/>
    <property name="Control 1 y" id="y1" type="float" expr="1" unit="px" about="The first control point."/>
    <property name="Control 2 x" id="x2" type="float" expr="1" unit="px" about="The second control point."/>
    <property name="Control 2 y" id="y2" type="float" expr="1" unit="px" about="The second control point."/>
  </define>

  <define id="spline">
    <use id="timed"/>
    <property name="Points" id="points" type="points" required="1" expr="1" about="As x,y x,y and so on. Each stretch takes the same time."/>
    <property name="Tension" id="tension" type="float" value="0" expr="1" about="0 is a smooth curve, and 1 straight lines."/>
  </define>

  <define id="factors">
    <use id="timed"/>
    <property name="Both axes" id="s" type="float" expr="1" about="The factor for x and y."/>
    <property name="X" id="x" type="float" expr="1" empty="as it is" about="The factor for x alone."/>
    <property name="Y" id="y" type="float" expr="1" empty="as it is" about="The factor for y alone."/>
  </define>

  <define id="skew">
    <use id="timed"/>
    <property name="X" id="x" type="float" expr="1" unit="°" empty="as it is" about="Degrees."/>
    <property name="Y" id="y" type="float" expr="1" unit="°" empty="as it is" about="Degrees."/>
  </define>

  <define id="size">
    <use id="timed"/>
    <property name="Width" id="w" type="float" expr="1" unit="px" empty="as it is" about="Pixels."/>
    <property name="Height" id="h" type="float" expr="1" unit="px" empty="as it is" about="Pixels."/>
  </define>

  <define id="flip">
    <property name="Mirrored" id="on" type="bool" value="1" about="0 turns the picture back."/>
  </define>

  <define id="tween">
    <use id="timed"/>
    <property name="Property" id="property" type="string" required="1" changes="it" about="Its name, as an expression reads it: the z of @hero.z."/>
    <property name="Value" id="value" type="float" required="1" expr="1" about="The amount, or the value at the end."/>
  </define>
</machine>
