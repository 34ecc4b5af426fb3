# The license texts that notices.txt refers to, which the site and the Windows packages include.
set(license_files Apache-2.0 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
list(TRANSFORM license_files PREPEND /usr/share/common-licenses/)
