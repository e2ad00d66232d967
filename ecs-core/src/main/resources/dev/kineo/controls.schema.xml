<?xml version="1.0" encoding="UTF-8"?>
<!-- What the keys and the pads mean to a game. -->
<machine>
  <extend id="scene">
    <add name="Control" id="control" changes="" about="Something that the player can do, and the keys and the parts of a pad that do it. A key section listens for it, and control('ID') reads it.">
      <property name="Id" id="id" type="string" required="1" about="Its name."/>
      <property name="Keys" id="keys" type="string" about="Makes it a button, which is 1 while any of these keys is held. mouse1 to mouse8 count as keys."/>
      <property name="Keys for -1" id="less" type="string" about="In place of keys: makes it an axis, from -1 to 1."/>
      <property name="Keys for 1" id="more" type="string" about="The other way of an axis."/>
      <property name="Pad" id="pad" type="string" about="Buttons and axes of a game pad, such as a, start, dpleft or leftx. A minus before one turns it round."/>
      <property name="Dead zone" id="deadZone" type="float" value="0.2" min="0" max="0.99" about="The share of a stick's way that counts as rest."/>
      <property name="Player" id="player" type="int" min="1" max="16" empty="any" about="The only pad that it listens to. By default all."/>
    </add>
  </extend>

  <extend id="effects">
    <add name="Rebind" id="rebind" changes="" says="wait for a new key for {control}" about="Gives a control the next key or button that goes down. The choice is kept between launches.">
      <property name="Control" id="control" type="string" required="1" about="The id of a control."/>
      <property name="For -1" id="less" type="bool" value="0" about="Of an axis, changes what gives -1 in place of what gives 1."/>
      <property name="Reset" id="reset" type="bool" value="0" about="Waits for no key, but forgets the player's choices."/>
      <use id="ease"/>
    </add>
  </extend>

  <function id="control" reads="keys"/>
  <function id="rebinding" reads="keys"/>
  <function id="binding" reads="keys"/>
</machine>
