"""Problems that members set."""
