// This file lists the QML modules for `qmlimportscanner`. A static Qt build links only the modules that are
// imported in the executable's source directory.
import QtQuick
import QtQuick.Controls
import QtQuick.Controls.Fusion
import QtQuick.Controls.impl
import QtQuick.Layouts
import QtQuick.Templates

Item {}
