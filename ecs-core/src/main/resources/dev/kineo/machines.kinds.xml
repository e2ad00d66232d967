<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds that every scene has. A scene may declare its own under the same ids. -->
<scene>
  <res id="kineo:plate" color="#3b5bdb" w="160" h="48"/>

  <kind id="button" res="kineo:plate" px="$px" py="$py">
    <param id="px"/>
    <param id="py"/>
    <param id="color" value="#ffffff"/>
    <param id="hoverColor" value="#ffeebb"/>
    <param id="pressedColor" value="#bbbbbb"/>
    <param id="disabledColor" value="#777777"/>
    <param id="frame" value="0"/>
    <param id="hoverFrame" value="0"/>
    <param id="pressedFrame" value="0"/>
    <param id="disabledFrame" value="0"/>
    <st id="idle">
      <init color="$color"/>
      <draw c1="$frame"/>
      <enter go="hover"/>
      <press go="pressed"/>
    </st>
    <st id="hover">
      <init color="$hoverColor"/>
      <draw c1="$hoverFrame"/>
      <leave go="idle"/>
      <press go="pressed"/>
    </st>
    <st id="pressed">
      <init color="$pressedColor"/>
      <draw c1="$pressedFrame"/>
      <leave go="idle"/>
      <release go="hover"/>
    </st>
    <st id="disabled">
      <init color="$disabledColor"/>
      <draw c1="$disabledFrame"/>
    </st>
    <!-- An instance's own click applies in every state, so a disabled button is covered. -->
    <obj px="$px" py="$py">
      <st id="away">
        <timer go="covering"><if obj="self" st="disabled"/></timer>
      </st>
      <st id="covering">
        <init w="{@self.w}" h="{@self.h}"/>
        <click/>
        <timer go="away"><if obj="self" st="disabled" not="1"/></timer>
      </st>
    </obj>
  </kind>

  <kind id="toggle" res="kineo:plate">
    <param id="offColor" value="#888888"/>
    <param id="onColor" value="#ffffff"/>
    <param id="offFrame" value="0"/>
    <param id="onFrame" value="0"/>
    <param id="offText"/>
    <param id="onText"/>
    <st id="off">
      <init color="$offColor"/>
      <draw c1="$offFrame" text="$offText"/>
      <click go="on"/>
    </st>
    <st id="on">
      <init color="$onColor"/>
      <draw c1="$onFrame" text="$onText"/>
      <click go="off"/>
    </st>
  </kind>
</scene>
