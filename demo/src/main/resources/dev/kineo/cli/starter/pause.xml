<?xml version="1.0" encoding="UTF-8"?>
<scene xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="kineo.xsd"
       w="800" h="600">
  <!-- Saves, options and the rest. To restyle it, declare your own menu-panel, menu-button, menu-title or menu-label here. -->
  <obj id="menu" kn="pause-menu" title="game.xml" leave="Start again"/>
</scene>
