<?xml version="1.0" encoding="UTF-8"?>
<!-- Bodies, solids, tags and touches. -->
<machine>
  <extend id="look">
    <property name="Tags" id="tags" type="string" changes="" empty="none" about="Names with spaces between them, by which touches and a body's hits know it."/>
  </extend>

  <extend id="object">
    <group name="Bodies">
      <add name="Body" id="body" reads="time @vx @vy @gravity @place solids" changes="@x @y @vx @vy @onFloor @onWall @onCeiling @crushed" says="It is a body" about="Makes the object's upright box move, and stop at solids. An expression in it stays live.">
        <property name="Speed x" id="vx" type="float" value="0" expr="1" unit="px/ms" about="Pixels per millisecond to the right. With an expression, the body keeps trying to go at that speed."/>
        <property name="Speed y" id="vy" type="float" value="0" expr="1" unit="px/ms" about="Pixels per millisecond downwards. An expression takes the place of gravity."/>
        <property name="Gravity" id="gravity" type="float" value="0" expr="1" unit="px/ms²" about="Pixels per millisecond squared, downwards, such as 0.002."/>
        <property name="Fastest fall" id="maxVy" type="float" min="0" expr="1" unit="px/ms" empty="no limit" about="Pixels per millisecond. By default there is no limit."/>
        <property name="Bounce" id="bounce" type="float" value="0" min="0" max="1" expr="1" about="The share of its speed into a solid with which it comes back."/>
        <property name="Drag" id="drag" type="float" value="0" min="0" max="1" expr="1" about="The share of its speed that it loses in each millisecond, such as 0.003."/>
        <property name="Hits" id="hits" type="string" empty="all solids" about="The tags of the solids that stop it. By default all do."/>
      </add>
      <add name="Solid" id="solid" reads="@shape @solid" changes="solids" says="It is solid" about="Makes the object stop bodies. If it moves, it carries and pushes them.">
        <property name="Points" id="points" type="points" empty="its box" about="A polygon from the pivot, which may be concave. By default the object's box."/>
        <property name="One-way" id="oneWay" type="bool" value="0" about="It stops only what falls on it from above."/>
      </add>
    </group>
  </extend>

  <extend id="settings">
    <group name="Body">
      <property name="Speed x" id="vx" type="float" expr="1" unit="px/ms" empty="as it is" about="Its body's, in pixels per millisecond."/>
      <property name="Speed y" id="vy" type="float" expr="1" unit="px/ms" empty="as it is" about="Its body's, in pixels per millisecond downwards."/>
      <property name="Gravity" id="gravity" type="float" expr="1" unit="px/ms²" empty="as it is" about="Its body's, in pixels per millisecond squared."/>
      <property name="Solid" id="solid" type="bool" expr="1" empty="as it is" about="Whether its solid, or a map's layer, stops bodies."/>
    </group>
  </extend>

  <extend id="sections">
    <group name="Events">
      <add name="Touch" id="touch" reads="time @shape" says="When it touches {obj}|When it touches anything tagged {tag}" about="The object begins to overlap another, or one of them stops the other's body. That one is called other.">
        <property name="Tag" id="tag" type="string" about="Any object that has this tag."/>
        <property name="Object" id="obj" type="obj_id" reads="@shape" about="In place of tag: this object."/>
        <use id="section"/>
      </add>
      <add name="Untouch" id="untouch" reads="time @shape" says="When it stops touching {obj}|When it stops touching anything tagged {tag}" about="Such a touch is over.">
        <property name="Tag" id="tag" type="string" about="Any object that has this tag."/>
        <property name="Object" id="obj" type="obj_id" reads="@shape" about="In place of tag: this object."/>
        <use id="section"/>
      </add>
    </group>
  </extend>

  <function id="onFloor" reads="time"/>
  <function id="onWall" reads="time"/>
  <function id="onCeiling" reads="time"/>
  <function id="crushed" reads="time"/>
</machine>
