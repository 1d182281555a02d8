"""Work that no request asks for: deadlines, the computers' searches, deliveries and tidying."""
